package main

import (
	"context"
	"fmt"
	"maps"
	"net"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"
	"k8s.io/klog/v2"

	"github.com/gloss/gloss/controller/webhook"
	"github.com/gloss/gloss/registry"
	"github.com/gloss/gloss/registry/catalog"
)

// webhookSettings are the flags of the admission webhook.
type webhookSettings struct {
	address, certDir string
	set              []string
}

func (s *webhookSettings) addFlags(flags *pflag.FlagSet) {
	flags.StringVar(&s.certDir, "webhook-cert-dir", "", "serve the admission webhook, with tls.crt and tls.key from this `directory`")
	flags.StringVar(&s.address, "webhook-bind-address", ":"+strconv.Itoa(webhook.ContainerPort), "`address` of the admission webhook; 0 turns it off")
	flags.StringArrayVar(&s.set, "webhook-set", nil, "give a registry's setting a value in the admission webhook, as `name=value`; may be repeated")
}

// judges returns the bundled registries, with the controller's own settings and those of --webhook-set.
func (s *webhookSettings) judges(own registry.Options) ([]registry.Judge, error) {
	settings := maps.Clone(own.Settings)
	for _, pair := range s.set {
		name, value, ok := strings.Cut(pair, "=")
		if !ok {
			return nil, fmt.Errorf("--webhook-set %q: write name=value", pair)
		}
		if err := checkSettingName(name); err != nil {
			return nil, fmt.Errorf("--webhook-set %q: %w", pair, err)
		}
		if known, ok := own.Settings[name]; ok && known != value {
			return nil, fmt.Errorf("--webhook-set %q: the controller runs with %q, and the webhook must judge as it does", pair, known)
		}
		settings[name] = value
	}
	judges, err := webhook.Bundled(registry.Options{Settings: settings})
	if err != nil {
		return nil, fmt.Errorf("--webhook-set: %w", err)
	}
	return judges, nil
}

// checkSettingName refuses a name that no registry declares, which the parsers would pass over in silence.
func checkSettingName(name string) error {
	registries, err := catalog.Load()
	if err != nil {
		return err
	}
	var names []string
	for _, r := range registries {
		for _, setting := range r.Settings {
			names = append(names, setting.Name)
		}
	}
	slices.Sort(names)
	if names = slices.Compact(names); slices.Contains(names, name) {
		return nil
	}
	if near := registry.Nearest(name, names); near != "" {
		return fmt.Errorf("no registry has this setting; did you mean %s?", near)
	}
	return fmt.Errorf("no registry has this setting; the settings are %s", strings.Join(names, ", "))
}

// serve serves the webhook until the context ends. Every replica does, leader or not.
func (s *webhookSettings) serve(ctx context.Context, handler http.Handler) error {
	if s.certDir == "" || s.address == "0" {
		return nil
	}
	listener, err := net.Listen("tcp", s.address)
	if err != nil {
		return fmt.Errorf("serving the webhook: %w", err)
	}
	klog.FromContext(ctx).Info("Serving", "what", "webhook", "address", listener.Addr().String())
	return webhook.Serve(ctx, listener, s.certDir, handler)
}
