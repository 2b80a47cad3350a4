package press

// mix reorders the Deck's cards and Symbols, if that is asked for.
func (j *Job) mix() {}

func mixOptions() []Option { return nil }

type mixSettings struct{}
