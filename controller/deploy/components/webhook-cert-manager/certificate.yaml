apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  name: gloss-webhook
  namespace: gloss-system
spec:
  selfSigned: {}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: gloss-webhook
  namespace: gloss-system
spec:
  secretName: gloss-webhook-tls
  dnsNames:
    - $(GLOSS_WEBHOOK_SERVICE).$(GLOSS_WEBHOOK_NAMESPACE).svc
  issuerRef:
    name: gloss-webhook
