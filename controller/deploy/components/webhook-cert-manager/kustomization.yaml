# Has cert-manager issue the webhook's certificate. List it after webhook.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - certificate.yaml
patches:
  - patch: |-
      apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingWebhookConfiguration
      metadata:
        name: gloss-webhook
        annotations:
          cert-manager.io/inject-ca-from: $(GLOSS_WEBHOOK_NAMESPACE)/$(GLOSS_WEBHOOK_CERTIFICATE)
configurations:
  - references.yaml
# Kustomize warns that vars are deprecated. Nothing else fills in part of a value
# after the parents have set their namespace: a component's replacements run before.
vars:
  - name: GLOSS_WEBHOOK_NAMESPACE
    objref: {apiVersion: v1, kind: Service, name: gloss-webhook}
    fieldref: {fieldPath: metadata.namespace}
  - name: GLOSS_WEBHOOK_SERVICE
    objref: {apiVersion: v1, kind: Service, name: gloss-webhook}
  - name: GLOSS_WEBHOOK_CERTIFICATE
    objref: {apiVersion: cert-manager.io/v1, kind: Certificate, name: gloss-webhook}
