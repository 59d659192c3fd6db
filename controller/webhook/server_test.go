package webhook_test

import (
	"bytes"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"k8s.io/client-go/util/cert"

	"github.com/gloss/gloss/controller/internal/testenv"
	"github.com/gloss/gloss/controller/resolve"
	"github.com/gloss/gloss/controller/webhook"
	"github.com/gloss/gloss/registry/catalog/aws"
)

// issue writes a new pair, and returns a client that trusts it alone.
func issue(dir string) *http.Client {
	certificate, key, err := cert.GenerateSelfSignedCertKey("127.0.0.1", nil, nil)
	must(0, errors.Join(err, os.WriteFile(filepath.Join(dir, "tls.crt"), certificate, 0o600), os.WriteFile(filepath.Join(dir, "tls.key"), key, 0o600)))
	return &http.Client{Transport: &http.Transport{
		TLSClientConfig: &tls.Config{RootCAs: must(cert.NewPoolFromBytes(certificate))}, MaxIdleConnsPerHost: 64,
	}}
}

func serve(tb testing.TB, dir string) (url string) {
	listener, done := must(net.Listen("tcp", "127.0.0.1:0")), make(chan error)
	go func() { done <- webhook.Serve(tb.Context(), listener, dir, new(cluster).handler(resolve.Scope{})) }()
	tb.Cleanup(func() {
		if err := <-done; err != nil {
			tb.Error(err)
		}
	})
	return "https://" + listener.Addr().String() + webhook.Path
}

func allowed(client *http.Client, url string, body []byte) error {
	response, err := client.Post(url, "application/json", bytes.NewReader(body))
	if err != nil {
		return err
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	if err == nil && !bytes.Contains(answer, []byte(`"allowed":true`)) {
		err = fmt.Errorf("the answer is %d %s", response.StatusCode, answer)
	}
	return err
}

func TestCertificateIsReloaded(t *testing.T) {
	dir, body := t.TempDir(), review(nil, service(nil))
	first := issue(dir)
	url := serve(t, dir)
	if err := allowed(first, url, body); err != nil {
		t.Fatal(err)
	}
	second := issue(dir)
	testenv.Eventually(t, func() error { return allowed(second, url, body) })

	must(0, os.WriteFile(filepath.Join(dir, "tls.key"), []byte("half written"), 0o600))
	for range 5 {
		time.Sleep(300 * time.Millisecond)
		second.CloseIdleConnections()
		if err := allowed(second, url, body); err != nil {
			t.Fatalf("a broken pair replaced the good one: %v", err)
		}
	}
}

func TestMissingCertificateIsNamed(t *testing.T) {
	err := webhook.Serve(t.Context(), must(net.Listen("tcp", "127.0.0.1:0")), t.TempDir(), http.NotFoundHandler())
	if !errors.Is(err, os.ErrNotExist) || !strings.Contains(err.Error(), "tls.crt") {
		t.Errorf("error = %v", err)
	}
}

// BenchmarkTargetWebhook posts updates of a Service with eight annotations over
// TLS, from clients that share the machine. The target is 2,000 reviews a second
// with no failure, so "ratio" must be at least 1.
func BenchmarkTargetWebhook(b *testing.B) {
	dir := b.TempDir()
	client := issue(dir)
	url := serve(b, dir)
	s := service(pairs{
		aws.KeyType: "nlb", aws.KeyInternal: "true", aws.KeyCrossZoneLoadBalancing: "true", aws.KeySSLPorts: "443",
		aws.KeySSLCert:         "arn:aws:acm:us-east-1:123456789012:certificate/0a1b2c3d-4e5f-4071-8293-a4b5c6d7e8f9",
		aws.KeyBackendProtocol: "tcp", aws.KeyHealthCheckInterval: "10", aws.KeyAdditionalResourceTags: "team=shop,stage=live",
	})
	body := review(s, s)
	must(0, allowed(client, url, body))
	var failures atomic.Int64
	b.SetParallelism(8)
	b.ResetTimer()
	b.RunParallel(func(pb *testing.PB) {
		for pb.Next() {
			if err := allowed(client, url, body); err != nil && failures.Add(1) == 1 {
				b.Error(err)
			}
		}
	})
	rate := float64(b.N) / b.Elapsed().Seconds()
	b.ReportMetric(rate, "reviews/s")
	b.ReportMetric(rate/2000, "ratio")
	b.ReportMetric(float64(failures.Load()), "failures")
	client.CloseIdleConnections()
}
