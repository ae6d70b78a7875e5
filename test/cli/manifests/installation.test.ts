import './installation/serving.ts';
import './installation/rights.ts';
import './installation/events.ts';
import './installation/admission.ts';
import './installation/settings.ts';
import './installation/parts.ts';
import './installation/committed.ts';
