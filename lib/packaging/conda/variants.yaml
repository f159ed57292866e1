# The compiler, and the oldest system that the packages run on.
c_compiler_version:
  - if: linux
    then: "14"
cxx_compiler_version:
  - if: linux
    then: "14"
c_stdlib:
  - if: linux
    then: sysroot
    else: macosx_deployment_target
c_stdlib_version:
  - if: linux
    then: "2.17"
    else: "11.0"
