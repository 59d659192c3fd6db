package webhook_test

import (
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/gloss/gloss/controller/overlay"
	"github.com/gloss/gloss/controller/overlay/v1alpha1"
	"github.com/gloss/gloss/controller/resolve"
	"github.com/gloss/gloss/registry"
	"github.com/gloss/gloss/registry/catalog/aws"
	"github.com/gloss/gloss/registry/catalog/gloss"
	"github.com/gloss/gloss/registry/catalog/kubernetes"
)

const nlbAddress = "web-1.elb.eu-west-1.amazonaws.com"

type edit = func(*corev1.Service)

func classless(s *corev1.Service) { s.Spec.LoadBalancerClass = nil }
func udp(s *corev1.Service)       { s.Spec.Ports[0].Protocol = corev1.ProtocolUDP }
func deleting(s *corev1.Service)  { s.DeletionTimestamp = new(metav1.Now()) }

func condition(conditionType, message string) edit {
	return func(s *corev1.Service) {
		s.Status.Conditions = append(s.Status.Conditions, metav1.Condition{Type: conditionType, Status: metav1.ConditionTrue, Message: message})
	}
}

func recorded(key string) edit { return condition(registry.ConditionOverlayKeys, key) }

// runsAt gives a Service the status of one that the controller has built.
func runsAt(address string) edit {
	return func(s *corev1.Service) {
		s.Status.LoadBalancer.Ingress = []corev1.LoadBalancerIngress{{Hostname: address}}
		condition(resolve.ConditionRecord, `{"class": "`+resolve.DefaultClassName+`"}`)(s)
	}
}

// overlayCase is an edit of an overlay, in a namespace with one Service.
type overlayCase struct {
	service      *corev1.Service
	old, updated *v1alpha1.AnnotationOverlay
	scope        resolve.Scope
	want         outcome
}

func runOverlayCases(t *testing.T, cases map[string]overlayCase) {
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			c := cluster{services: []*corev1.Service{tc.service}}
			if tc.old != nil {
				c.overlays = []registry.Overlay{overlay.Plain(tc.old)}
			}
			tc.want.check(t, c.handler(tc.scope), review(tc.old, tc.updated))
		})
	}
}

func TestOverlaysThatHandAServiceAway(t *testing.T) {
	running, class := runsAt("lb.example.com"), pairs{gloss.KeyClass: resolve.DefaultClassName}
	external, nlb := overlayOf("web", pairs{aws.KeyType: "external"}), overlayOf("web", pairs{aws.KeyType: "nlb"})
	const alone = "will leave the Service alone"
	runOverlayCases(t, map[string]overlayCase{
		"by its type":           {service: service(class, classless, running), updated: external, want: outcome{"cannot change", alone}},
		"before it runs":        {service: service(class, classless), updated: external, want: outcome{"no load balancer is built", alone}},
		"by another class":      {service: service(class, classless, running), updated: overlayOf("web", pairs{gloss.KeyClass: "example.com/other"}), want: outcome{warning: alone}},
		"by taking its class":   {service: service(nil, classless, running), old: overlayOf("web", class), updated: overlayOf("other", class), want: outcome{warning: alone}},
		"and back":              {service: service(class, classless, running), old: external, updated: nlb},
		"that never was ours":   {service: service(nil, classless, running), updated: external},
		"that is being deleted": {service: service(class, classless, running, deleting), updated: external},
	})
}

func TestNewServiceThatAnOverlayHandsAway(t *testing.T) {
	c := cluster{overlays: []registry.Overlay{overlay.Plain(overlayOf("web", pairs{aws.KeyType: "external"}))}}
	created := service(pairs{gloss.KeyClass: resolve.DefaultClassName}, classless)
	outcome{warning: "will leave the Service alone"}.check(t, c.handler(resolve.Scope{}), review(nil, created))
}

func TestRefusedKeyOpensNoWayBack(t *testing.T) {
	c := cluster{overlays: []registry.Overlay{overlay.Plain(overlayOf("web", pairs{aws.KeyInternal: "true"}))}}
	public, internal := pairs{aws.KeyType: "nlb"}, pairs{aws.KeyType: "nlb", aws.KeyInternal: "true"}
	body := review(service(public, runsAt(nlbAddress)), service(internal, runsAt(nlbAddress)))
	outcome{refusal: "cannot change"}.check(t, c.handler(resolve.Scope{}), body)
}

func TestOverlaysThatFreezeAService(t *testing.T) {
	running, critical := runsAt("lb.example.com"), resolve.Scope{AllowCritical: true}
	idle, internal, nlb := pairs{aws.KeyConnectionIdleTimeout: "90"}, pairs{aws.KeyInternal: "true"}, pairs{aws.KeyType: "nlb"}
	ranges, plain := overlayOf("web", pairs{kubernetes.KeySourceRanges: "192.0.2.0/24"}), overlayOf("web", idle)
	guarded, invalid := recorded(kubernetes.KeySourceRanges), overlayOf("web", pairs{aws.KeyConnectionIdleTimeout: "5000"})
	ending := plain.DeepCopy()
	ending.DeletionTimestamp = new(metav1.Now())
	runOverlayCases(t, map[string]overlayCase{
		"a lost critical key":        {service: service(nil, running, guarded), old: ranges, updated: plain, scope: critical, want: outcome{refusal: "nothing sets it now"}},
		"that was lost before":       {service: service(nil, running, guarded), old: plain, updated: plain, scope: critical},
		"of a deleted Service":       {service: service(nil, running, guarded, deleting), old: ranges, updated: plain, scope: critical, want: outcome{warning: "nothing sets it now"}},
		"of a deleted overlay":       {service: service(nil, running, guarded), old: ranges, updated: ending, scope: critical, want: outcome{warning: "nothing sets it now"}},
		"a retargeted critical key":  {service: service(nil, running), old: overlayOf("other", internal), updated: overlayOf("web", internal), want: outcome{"On the Service web", "may not set it"}},
		"that was refused before":    {service: service(nil, running), old: overlayOf("web", internal), updated: overlayOf("web", internal), want: outcome{warning: "may not set it"}},
		"a retargeted invalid value": {service: service(nil, running), old: overlayOf("other", invalid.Spec.Annotations), updated: invalid, want: outcome{refusal: "4000"}},
		"that was invalid before":    {service: service(nil, running), old: invalid, updated: invalid, want: outcome{warning: "4000"}},
		"a required overlay":         {service: service(idle), old: plain, updated: overlayOf("other", idle), scope: resolve.Scope{RequireOverlay: labels.Everything()}, want: outcome{refusal: "must have an AnnotationOverlay"}},
		"the last key it needs":      {service: service(nil, udp), old: overlayOf("web", nlb), updated: overlayOf("other", nlb), want: outcome{refusal: "TCP only"}},
	})
}

func TestOverlayValuesAreJudgedWhereTheyLand(t *testing.T) {
	classic, eips := service(nil), overlayOf("web", pairs{aws.KeyEIPAllocations: "x"})
	runOverlayCases(t, map[string]overlayCase{
		"a key that is not carried": {service: classic, updated: overlayOf("other", pairs{kubernetes.KeyTopologyMode: "junk"}), want: outcome{warning: "no effect in an overlay"}},
		"on a Classic Service":      {service: classic, updated: eips, want: outcome{warning: aws.KeyEIPAllocations}},
		"on an NLB":                 {service: service(pairs{aws.KeyType: "nlb"}), updated: eips, want: outcome{refusal: aws.KeyEIPAllocations}},
		"on another's Service":      {service: service(nil, classless), updated: eips, want: outcome{refusal: aws.KeyEIPAllocations}},
		"with a type of its own": {
			service: classic, updated: overlayOf("other", pairs{aws.KeyType: "nlb", aws.KeyConnectionIdleTimeout: "abc"}),
			want: outcome{warning: aws.KeyConnectionIdleTimeout},
		},
	})
}

func TestRestoringADeletedOverlay(t *testing.T) {
	nlb, internal := overlayOf("web", pairs{aws.KeyType: "nlb"}), overlayOf("web", pairs{aws.KeyInternal: "true"})
	local := runsAt("127.0.0.2")
	runOverlayCases(t, map[string]overlayCase{
		"whose type the address shows": {service: service(nil, runsAt(nlbAddress)), updated: nlb},
		"whose type the ports need":    {service: service(pairs{aws.KeyHealthCheckInterval: "30"}, local, udp), updated: nlb},
		"that is required":             {service: service(nil, local), updated: nlb, scope: resolve.Scope{RequireOverlay: labels.Everything()}},
		"whose critical key is lost": {
			service: service(pairs{aws.KeyType: "nlb"}, runsAt(nlbAddress), recorded(aws.KeyInternal)), updated: internal,
			scope: resolve.Scope{AllowCritical: true},
		},
		"whose loss was applied": {service: service(nil, local), updated: nlb, want: outcome{refusal: "cannot change"}},
	})
}

func TestServicesThatWaitForAnOverlay(t *testing.T) {
	const mended, waits = "may put this right", "must have an AnnotationOverlay"
	misspelt := pairs{strings.TrimSuffix(aws.KeyInternal, "al") + "l": "true"}
	logs := pairs{aws.KeyAccessLogEnabled: "true"}
	for name, tc := range map[string]struct {
		old, updated  *corev1.Service
		allowCritical bool
		want          outcome
	}{
		"a missing key":                {updated: service(logs), want: outcome{warning: mended}},
		"after an edit":                {old: service(nil), updated: service(logs), want: outcome{warning: mended}},
		"a value that it may replace":  {updated: service(pairs{aws.KeyConnectionIdleTimeout: "abc"}), want: outcome{warning: mended}},
		"a critical value":             {updated: service(pairs{aws.KeyInternal: "maybe"}), want: outcome{aws.KeyInternal, waits}},
		"a misspelt critical key":      {updated: service(misspelt), want: outcome{aws.KeyInternal, waits}},
		"which an overlay may set":     {updated: service(misspelt), allowCritical: true, want: outcome{warning: mended}},
		"another program's key":        {updated: service(pairs{kubernetes.KeyTopologyMode: "junk"}), want: outcome{"junk", waits}},
		"another controller's Service": {updated: service(logs, classless), want: outcome{refusal: "bucket"}},
	} {
		t.Run(name, func(t *testing.T) {
			handler := new(cluster).handler(resolve.Scope{RequireOverlay: labels.Everything(), AllowCritical: tc.allowCritical})
			tc.want.check(t, handler, review(tc.old, tc.updated))
		})
	}
}

func TestServiceEditsAndTheirOverlays(t *testing.T) {
	running, guarded := runsAt(nlbAddress), recorded(aws.KeyInternal)
	labelled := func(s *corev1.Service) { s.Labels = pairs{"tier": "inner"} }
	nlb, both := pairs{aws.KeyType: "nlb"}, pairs{aws.KeyType: "nlb", aws.KeyInternal: "true"}
	c := cluster{overlays: []registry.Overlay{{
		Namespace: "shop", Name: "inner", Selector: &registry.Selector{MatchLabels: pairs{"tier": "inner"}}, Annotations: both,
	}}}
	for name, tc := range map[string]struct {
		old, updated *corev1.Service
		want         outcome
	}{
		"losing a critical key": {service(nlb, running, guarded, labelled), service(nlb, running, guarded), outcome{refusal: "nothing sets it now"}},
		"leaving it lost":       {service(nlb, running, guarded), service(nlb, running, guarded), outcome{warning: "nothing sets it now"}},
		"setting it again":      {service(nlb, running, guarded), service(both, running, guarded), outcome{}},
		"leaving the controller": {
			service(pairs{gloss.KeyClass: resolve.DefaultClassName}, classless, running, labelled),
			service(nil, classless, running, labelled), outcome{warning: "will leave the Service alone"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			tc.want.check(t, c.handler(resolve.Scope{AllowCritical: true}), review(tc.old, tc.updated))
		})
	}
}
