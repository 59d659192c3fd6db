# The fields of a Certificate that follow other objects' names.
nameReference:
  - group: cert-manager.io
    kind: Issuer
    fieldSpecs:
      - group: cert-manager.io
        kind: Certificate
        path: spec/issuerRef/name
varReference:
  - group: cert-manager.io
    kind: Certificate
    path: spec/dnsNames
