# Serves the admission webhook. It needs the TLS Secret gloss-webhook-tls and a
# caBundle; the component webhook-cert-manager provides both.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - zz_generated.webhook.yaml
configurations:
  - references.yaml
patches:
  - path: zz_generated.patch.yaml
  - target:
      kind: Deployment
      name: gloss-controller
    patch: |-
      - op: add
        path: /spec/template/spec/containers/0/args/-
        value: --webhook-cert-dir=/etc/gloss/webhook
