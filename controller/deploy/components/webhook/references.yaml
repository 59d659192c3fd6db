# Makes the namespace that the webhook leaves out follow a parent's "namespace:".
nameReference:
  - kind: Namespace
    fieldSpecs:
      - kind: ValidatingWebhookConfiguration
        path: webhooks/namespaceSelector/matchExpressions/values
