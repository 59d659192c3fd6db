// Package testenv runs a real etcd and kube-apiserver on loopback for tests.
//
// The programs are found on PATH. Without them a test is skipped, unless
// GLOSS_TEST_TOOLS=required is set, when it fails.
//
// A server takes seconds to start, so a package shares one:
//
//	var cluster testenv.Shared
//
//	func TestMain(m *testing.M) { os.Exit(cluster.Run(m)) }
//
//	func TestSomething(t *testing.T) {
//		env := cluster.Get(t)
//		namespace := env.Namespace(t)
//		...
//	}
package testenv

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-logr/logr"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/envtest"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/gloss/gloss/gen/testtool"
)

// patience bounds every wait. It is long because a busy machine is not a fault.
const patience = 2 * time.Minute

// Env is a running API server. No controller manager or kubelet runs beside
// it: nodes are plain objects, and a deleted namespace is never emptied.
type Env struct {
	// Config and Client are an administrator's, with no rate limit.
	Config *rest.Config
	Client kubernetes.Interface

	// Kubeconfig is the path of the administrator's kubeconfig file.
	Kubeconfig string

	plane *envtest.Environment
	dir   string
	// issuing guards envtest's certificate authority, which has no lock.
	issuing sync.Mutex
}

// Tool returns the path of a program that the test needs.
func Tool(tb testing.TB, name string) string {
	tb.Helper()
	return testtool.Find(tb, name)
}

// Start runs a server of the test's own, until the test ends.
func Start(tb testing.TB) *Env {
	tb.Helper()
	return StartProgram(tb, "kube-apiserver")
}

// StartProgram is [Start] for another build of the API server.
func StartProgram(tb testing.TB, apiServer string) *Env {
	tb.Helper()
	env, err := start(Tool(tb, "etcd"), Tool(tb, apiServer))
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() {
		if err := env.stop(); err != nil {
			tb.Error(err)
		}
	})
	return env
}

func start(etcd, apiServer string) (*Env, error) {
	// Left unset, envtest's logger prints a stack trace in its place.
	log.SetLogger(logr.Discard())
	dir, err := os.MkdirTemp("", "gloss-testenv-")
	if err != nil {
		return nil, err
	}
	// With a directory of ours, the certificates outlive a restart.
	server := &envtest.APIServer{Path: apiServer, CertDir: dir}
	server.Configure().
		Set("advertise-address", "127.0.0.1").
		Set("endpoint-reconciler-type", "none").
		Set("service-cluster-ip-range", "10.96.0.0/16").
		Set("shutdown-watch-termination-grace-period", "1s")
	env := &Env{dir: dir, Kubeconfig: filepath.Join(dir, "kubeconfig"), plane: &envtest.Environment{
		ControlPlane:             envtest.ControlPlane{APIServer: server, Etcd: &envtest.Etcd{Path: etcd}},
		UseExistingCluster:       new(false),
		ControlPlaneStartTimeout: patience,
		ControlPlaneStopTimeout:  patience,
	}}
	if env.Config, err = env.plane.Start(); err != nil {
		return nil, errors.Join(fmt.Errorf("starting the API server: %w", err), os.RemoveAll(dir))
	}
	env.Config.QPS = -1
	env.Client, err = kubernetes.NewForConfig(env.Config)
	if err = errors.Join(err, os.WriteFile(env.Kubeconfig, env.plane.KubeConfig, 0o600)); err != nil {
		return nil, errors.Join(err, env.stop())
	}
	return env, nil
}

func (e *Env) stop() error {
	return errors.Join(e.plane.Stop(), os.RemoveAll(e.dir))
}

// RestartAPIServer stops the API server, calls meanwhile, and starts it again
// at the same address with the same data.
func (e *Env) RestartAPIServer(tb testing.TB, meanwhile func()) {
	tb.Helper()
	server := e.plane.ControlPlane.APIServer
	if err := server.Stop(); err != nil {
		tb.Fatal(err)
	}
	meanwhile()
	if err := server.Start(); err != nil {
		tb.Fatal(err)
	}
}

// Namespace creates a namespace with a fresh name.
func (e *Env) Namespace(tb testing.TB) string {
	tb.Helper()
	namespace := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{GenerateName: "test-"}}
	created, err := e.Client.CoreV1().Namespaces().Create(tb.Context(), namespace, metav1.CreateOptions{})
	if err != nil {
		tb.Fatal(err)
	}
	return created.Name
}

// User returns a client configuration, and the path of a kubeconfig file, for
// a user who has only what RBAC grants to that name. A service account's name
// is "system:serviceaccount:NAMESPACE:NAME".
func (e *Env) User(tb testing.TB, name string) (config *rest.Config, kubeconfig string) {
	tb.Helper()
	e.issuing.Lock()
	defer e.issuing.Unlock()
	user, err := e.plane.AddUser(envtest.User{Name: name}, &rest.Config{QPS: -1})
	if err != nil {
		tb.Fatal(err)
	}
	content, err := user.KubeConfig()
	if err != nil {
		tb.Fatal(err)
	}
	kubeconfig = filepath.Join(tb.TempDir(), "kubeconfig")
	if err := os.WriteFile(kubeconfig, content, 0o600); err != nil {
		tb.Fatal(err)
	}
	return user.Config(), kubeconfig
}

// Kubectl runs kubectl as the administrator and returns all that it printed.
// It fails the test if kubectl fails.
func (e *Env) Kubectl(tb testing.TB, args ...string) string {
	tb.Helper()
	flags := []string{"--kubeconfig", e.Kubeconfig, "--cache-dir", filepath.Join(e.dir, "cache")}
	out, err := exec.CommandContext(context.WithoutCancel(tb.Context()), Tool(tb, "kubectl"), append(flags, args...)...).CombinedOutput()
	if err != nil {
		tb.Fatalf("kubectl %s: %v\n%s", strings.Join(args, " "), err, out)
	}
	return string(out)
}

// Eventually polls until check returns nil, and fails the test with its last
// error if that takes too long.
func Eventually(tb testing.TB, check func() error) {
	tb.Helper()
	deadline := time.Now().Add(patience / 2)
	for delay := 5 * time.Millisecond; ; delay = min(2*delay, 100*time.Millisecond) {
		err := check()
		if err == nil {
			return
		}
		if time.Now().After(deadline) {
			tb.Fatalf("gave up waiting: %v", err)
		}
		time.Sleep(delay)
	}
}
