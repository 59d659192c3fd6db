package model

// GroupsOf returns the API groups of a built-in kind whose name custom resources
// borrow, the current one first. A registry names kinds only, so any other kind is
// its own in every group, and has none here.
func GroupsOf(kind string) []string {
	switch kind {
	case "Service", "Pod", "Node", "Namespace", "Secret", "ConfigMap", "ServiceAccount", "Endpoints":
		return []string{""}
	case "Ingress":
		return []string{"networking.k8s.io", "extensions"}
	default:
		return nil
	}
}
