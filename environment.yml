# The programs that the local stack and the tests run. cli/bin/with-tools.mjs installs them.
channels:
  - conda-forge
dependencies:
  - nodejs=24
  - kubernetes-server=1.34
  - kubernetes-client=1.34
  - etcd=3.4
