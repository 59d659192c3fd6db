# Breaking changes that were made on purpose since the last release, because a
# registry was wrong about its controller or the controller has changed.
#
# `make check-compatible` prints each change's ID in brackets. Add a line
#
#   ID: The reason, as a sentence for the release notes.
#
# and remove the lines after the next release.
aws/aws-load-balancer-ssl-ports/ac4c25be: The pattern of a port name is rewritten, and accepts the same names.
awslbc/aws-load-balancer-ssl-ports/04bb52d9: The pattern of a port name is rewritten, and accepts the same names.
awslbc/aws-load-balancer-quic-enabled-ports/523ac6cd: The pattern of a port name is rewritten, and accepts the same names.
awslbc/actions.{protocol}-{port}/59481768: The pattern of a port name is rewritten, and accepts the same names.
awslbc/aws-load-balancer-healthcheck-port/eb70520e: The pattern of a port name is rewritten, and accepts the same names.
