// Package setting checks the names that the commands' flags give to registries' settings.
package setting

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gloss/gloss/registry"
	"github.com/gloss/gloss/registry/model"
)

// Check refuses a name that no registry declares, which would otherwise be passed over in silence.
func Check(registries []*model.Registry, name string) error {
	var names []string
	for _, r := range registries {
		for _, s := range r.Settings {
			names = append(names, s.Name)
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
