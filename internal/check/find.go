package check

import "context"

// findFailure searches until a failure is reported, or the search is over.
func findFailure(ctx context.Context, s *search) (*Failure, error) {
	for found, err := range s.failures(ctx, stepsOf(s.Plan)) {
		if err != nil {
			return nil, err
		}
		s.Log.Debug("found a failure", "verdict", found.Verdict, "source", found.Source.EN, "origin", found.Origin, "answer", found.Basis, "bytes", len(found.Input), "warm", found.Warm)
		if needed, err := needsFiles(ctx, s.Subject, found, s.events); err != nil {
			return nil, err
		} else if needed {
			s.Log.Debug("starting over, with the input in the files that the program opens")
			s.startOverWithFiles()
			return findFailure(ctx, s)
		}

		c, err := examine(ctx, s.Subject, s.chargeOf(found), s.events)
		if err != nil {
			return nil, err
		}
		action, reason := s.decide(c)
		if action != drop {
			return &Failure{
				Trial: c.run, Found: c.found, Doubt: reason, Shrinking: c.shrinking, Flaky: s.isFlaky,
				Unconfirmed: c.unconfirmed, Agreeing: c.agreeing, ProbeLimit: probeLimit(c.run, c.usual),
			}, nil
		}
		if !s.adaptTo(c, reason) {
			s.Log.Debug("giving up", "reason", reason)
			s.coverage.GaveUp = true
			break
		}
	}
	return nil, nil
}
