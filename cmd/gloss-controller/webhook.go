package main

import (
	"context"
	"fmt"
	"maps"
	"net"
	"net/http"
	"strconv"
	"strings"
	"sync"

	"github.com/spf13/pflag"
	"k8s.io/klog/v2"

	"github.com/gloss/gloss/cmd/internal/setting"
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
	settings, load := maps.Clone(own.Settings), sync.OnceValues(catalog.Load)
	for _, pair := range s.set {
		name, value, ok := strings.Cut(pair, "=")
		if !ok {
			return nil, fmt.Errorf("--webhook-set %q: write name=value", pair)
		}
		registries, err := load()
		if err == nil {
			err = setting.Check(registries, name)
		}
		if err != nil {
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
