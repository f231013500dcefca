package connect

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/spec"
)

type status = history.Typed[*parse.ConnectorStatus]

// job is a connector or one of its tasks, as a status shows it.
type job struct {
	parse.ConnectState
	status  status
	subject history.Subject
}

func jobsOf(s status) (jobs []job) {
	if s.Is.Connector.State != "" {
		jobs = append(jobs, job{s.Is.Connector, s, history.Subject{Kind: history.Connector, Name: s.Is.Name}})
	}
	for _, state := range s.Is.Tasks {
		task := history.Subject{Kind: history.Task}
		if s.Is.Name != "" {
			task.Name = fmt.Sprintf("%s-%d", s.Is.Name, state.Task.Value)
		}
		jobs = append(jobs, job{state, s, task})
	}
	return jobs
}

func (j job) failure() check.Ref {
	if j.Task.Known {
		return taskFailed
	}
	return connectorFailed
}

func (j job) values() check.Values {
	values := check.Values{"connector": j.status.Is.Name, "worker": j.Worker}
	if j.Task.Known {
		values["number"] = strconv.FormatInt(j.Task.Value, 10)
	}
	return values
}

func (j job) quote() *history.Quote {
	q := j.status.Quote(j.Line, j.Text)
	if len(j.Exceptions) > 0 {
		q.Cause = history.CopyLine(j.TraceLine, []byte(j.Exceptions[len(j.Exceptions)-1]), 0)
	}
	return q
}

func (j job) finding(of check.Ref, confidence spec.Confidence) check.Finding {
	f := check.FromDump(of, j.subject, confidence, j.status.Dump)
	f.Proof = []*history.Quote{j.quote()}
	return f
}

func readStatuses(p *check.Pass) {
	statuses := history.DumpsOf[*parse.ConnectorStatus](p.Dumps, history.Always)
	if len(statuses) == 0 {
		return
	}
	slices.SortStableFunc(statuses, func(a, b status) int { return cmp.Compare(a.Time.Sub(b.Time), 0) })
	r := newStatusReader(p)
	latest := map[string]*history.Dump{}
	for _, s := range statuses {
		latest[s.Is.Name] = s.Dump
		for _, j := range jobsOf(s) {
			switch j.State {
			case "FAILED":
				r.readFailed(j)
			case "RUNNING":
				r.readRunning(j)
			}
		}
	}
	for _, s := range statuses {
		if latest[s.Is.Name] == s.Dump {
			readIdle(p, s)
		}
	}
}

// statusReader joins a status with what the rules found in its traces and in the workers' logs.
type statusReader struct {
	*check.Pass
	traces
	deaths map[history.Subject]*check.Finding // the latest of each task and connector that has a name
}

func newStatusReader(p *check.Pass) *statusReader {
	r := &statusReader{Pass: p, traces: indexTraces(p), deaths: map[history.Subject]*check.Finding{}}
	for _, f := range p.Findings(history.Anyone, history.Always, taskFailed, connectorFailed) {
		if f.Subject.Name != "" {
			r.deaths[f.Subject] = f
		}
	}
	return r
}

// openDeath returns a job's death, if no line shows that it ran again before the status was taken.
func (r *statusReader) openDeath(j job) *check.Finding {
	death := r.deaths[j.subject]
	if death == nil || !isStoppedAt(r.Pass, death, j.status.Time) {
		return nil
	}
	return death
}

func (r *statusReader) readFailed(j job) {
	var death *check.Finding
	nameless := r.takeNameless(j)
	if logged := r.openDeath(j); logged != nil {
		death = r.Replace(logged.Citing(j.quote()).Giving(j.values()), append(nameless, logged)...)
		r.SetAside(check.Copy, burstsOf(nameless)...)
	} else {
		f := j.finding(j.failure(), spec.Confirmed).Giving(j.values())
		f.Bursts = burstsOf(nameless)
		death = r.Replace(f, nameless...)
	}
	if j.subject.Name != "" {
		r.deaths[j.subject] = death
	}
	for _, cause := range r.causesOf(j) {
		r.Explain(r.naming(cause, j), death)
	}
}

// naming says whose cause it is, which a trace does not.
func (r *statusReader) naming(cause *check.Finding, j job) *check.Finding {
	if renamed := r.renamed[cause]; renamed != nil {
		return renamed
	}
	if !cause.Subject.IsJob() || cause.Subject.Name != "" {
		return cause
	}
	changed := *cause
	changed.Subject = j.subject
	r.renamed[cause] = r.Replace(changed, cause)
	return r.renamed[cause]
}

// readRunning ends a task's death. A status with no date speaks for the end of the input.
func (r *statusReader) readRunning(j job) {
	death, started := r.openDeath(j), r.Catalog.Get(string(taskStarted))
	if death == nil || !j.Task.Known || len(started.Signals) == 0 {
		return
	}
	changed := *death
	changed.Recovery = &history.Burst{
		Signal: started.Signals[0], About: j.subject, Key: j.subject.Name, Span: history.At(j.status.Time), Count: 1, Quote: j.quote(),
	}
	r.Replace(changed, death)
	delete(r.deaths, j.subject)
}

// readIdle reports a connector that does no work although nothing has failed.
func readIdle(p *check.Pass, s status) {
	jobs := jobsOf(s)
	if len(jobs) == 0 || slices.ContainsFunc(jobs, func(j job) bool { return j.State == "FAILED" }) {
		return
	}
	idle := func(j job, fact spec.Fact, confidence spec.Confidence, weight check.Weight) {
		f := j.finding(connectorIdle, confidence)
		f.Subject, f.Weight = history.Subject{Kind: history.Connector, Name: s.Is.Name}, weight
		p.Report(f.With(fact, check.Values{"connector": s.Is.Name, "worker": j.Worker, "state": strings.ToLower(j.State)}))
	}
	lost := slices.IndexFunc(jobs, func(j job) bool { return j.State == "UNASSIGNED" })
	switch first := jobs[0]; {
	case first.State == "PAUSED" || first.State == "STOPPED":
		idle(first, paused, spec.Confirmed, check.Supporting)
	case lost >= 0:
		idle(jobs[lost], unassigned, spec.Likely, check.Full)
	case first.State == "RUNNING" && len(s.Is.Tasks) == 0 && s.Is.Type != "": // The type comes last, so nothing was cut.
		idle(first, noTasks, spec.Possible, check.Full)
	}
}
