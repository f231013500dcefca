package narrate

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/incident"
)

// endpoint is where a command reaches the cluster.
type endpoint struct {
	address string // "" if the input gives none
	secured bool   // it takes TLS or SASL
	broker  history.Subject
	login   string // the file with the TLS and SASL settings, if the input names one
}

// endpoint prefers a broker that is alive at the end of the input. A client's own trouble is
// examined by the address that it uses.
func (s *Story) endpoint() endpoint {
	ofBrokers := s.brokerEndpoints()
	slices.SortStableFunc(ofBrokers, func(a, b endpoint) int { return s.doubtAbout(a.broker) - s.doubtAbout(b.broker) })
	ofClient, typed := s.clientEndpoint(), s.typedEndpoint()
	switch {
	case typed.address != "" && !s.hasDownBroker():
		return typed
	case ofClient.address != "" && (len(ofBrokers) == 0 || s.Root.OnlyClients() && !s.hasDownBroker()):
		return ofClient
	case len(ofBrokers) > 0:
		return ofBrokers[0]
	}
	return endpoint{address: s.shown("broker-address"), secured: ofClient.secured || s.rootShows("secured")}
}

var (
	bootstrapOption = regexp.MustCompile(`--bootstrap-server[ =]\s*["']?((?:[\w.-]+:\d+,?)+)`)
	loginOption     = regexp.MustCompile(`--command-config[ =]\s*(?:([\w./-]+)(?:\s|$))?`)
)

// typedEndpoint returns what the last command above one of the group's tables used, which is known to work.
func (s *Story) typedEndpoint() endpoint {
	if s.Root.Answer == nil {
		return endpoint{}
	}
	for _, table := range slices.Backward(s.Root.Answer.Group.Snapshots) {
		address := bootstrapOption.FindStringSubmatch(table.Command())
		if address == nil {
			continue
		}
		login := loginOption.FindStringSubmatch(table.Command())
		if login == nil {
			return endpoint{address: address[1]}
		}
		return endpoint{address: address[1], secured: true, login: login[1]}
	}
	return endpoint{}
}

// doubtAbout ranks brokers by how surely they answer: one that is up, the failed one if it is up,
// one whose state is not known, and last one that is down.
func (s *Story) doubtAbout(broker history.Subject) int {
	switch state := s.stateOf(broker).State; {
	case state == incident.Up && broker != s.Subject:
		return 0
	case state == incident.Up:
		return 1
	case state == "" && broker != s.Subject:
		return 2
	}
	return 3
}

func (s *Story) hasDownBroker() bool {
	return slices.ContainsFunc(s.Ending, func(p incident.ProcessState) bool { return p.State != incident.Up })
}

func (s *Story) clientEndpoint() endpoint {
	servers, _ := s.Setting("bootstrap.servers")
	protocol, _ := s.Setting("security.protocol")
	var addresses []string
	for _, item := range servers.List() {
		addresses = append(addresses, listenerIn(item).address)
	}
	return endpoint{address: strings.Join(addresses, ","), secured: isSecured(protocol.Value)}
}

// brokerEndpoints returns each broker's best listener for a tool: one without security, if it has one.
func (s *Story) brokerEndpoints() (all []endpoint) {
	settings := s.history.Settings
	var brokers []history.Subject
	for _, setting := range slices.Concat(settings.Each("advertised.listeners"), settings.Each("listeners")) {
		if !slices.Contains(brokers, setting.Of) && !setting.Of.IsClient() && !s.history.IsController(setting.Of) {
			brokers = append(brokers, setting.Of)
		}
	}
	for _, broker := range brokers {
		own := s.endpointsOf(broker)
		if len(own) > 0 {
			all = append(all, own[max(0, slices.IndexFunc(own, func(e endpoint) bool { return !e.secured }))])
		}
	}
	for _, b := range slices.Backward(s.history.Bursts(addressGiven, history.Anyone, history.Always)) {
		host, port := b.Quote.Value("host"), b.Quote.Value("port")
		if host != "" && host != "null" {
			all = append(all, endpoint{address: host + ":" + port, secured: isSecured(b.Quote.Value("protocol")), broker: b.Writer})
		}
	}
	return all
}

// endpointsOf reads a broker's latest settings, and leaves out the controller's listeners.
func (s *Story) endpointsOf(broker history.Subject) (all []endpoint) {
	own := func(key string) history.Setting {
		setting, _ := s.history.Settings.Get(key, broker, history.Time{})
		if setting.Of != broker {
			return history.Setting{}
		}
		return setting
	}
	protocols := map[string]string{}
	for _, pair := range own("listener.security.protocol.map").List() {
		name, protocol, _ := strings.Cut(pair, ":")
		protocols[name] = protocol
	}
	items := own("advertised.listeners").List()
	if len(items) == 0 {
		items = own("listeners").List()
	}
	for _, item := range items {
		l := listenerIn(item)
		hasHost := !strings.HasPrefix(l.address, ":") && !strings.HasPrefix(l.address, "0.0.0.0:")
		isControllers := l.name == "CONTROLLER" || slices.Contains(own("controller.listener.names").List(), l.name)
		if hasHost && !isControllers && l.name != "" && !strings.HasPrefix(l.name, "HTTP") {
			all = append(all, endpoint{address: l.address, secured: isSecured(cmp.Or(protocols[l.name], l.name)), broker: broker})
		}
	}
	return all
}

// worker returns the address of the REST API that the root names, or else the last that a worker gave.
func (s *Story) worker() string {
	given := s.history.Bursts(workerAddressGiven, history.Anyone, history.Always)
	if named := s.Value("worker"); named != "" || len(given) == 0 {
		return named
	}
	return given[len(given)-1].Key
}

type listener struct{ name, address string }

// listenerIn reads "NAME://host:port", or a bare address.
func listenerIn(text string) listener {
	if name, address, named := strings.Cut(text, "://"); named {
		return listener{strings.ToUpper(name), address}
	}
	return listener{address: text}
}

func isSecured(protocol string) bool {
	protocol = strings.ToUpper(protocol)
	return strings.Contains(protocol, "SSL") || strings.Contains(protocol, "SASL")
}
