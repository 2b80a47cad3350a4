package press

type lookSettings struct {
	back back
}

func matchOptions() []Option { return nil }

func lookOptions() []Option {
	return []Option{
		{Name: "back", Label: "Back", Value: "BACK", Choices: []string{noBack, patternBack}, IsPath: isBackFile, Help: "pattern, a colour or a picture (default none)",
			parse: into(func(p *parsed) *back { return &p.back }, parseBack),
			show: func(j *Job) string {
				switch stated := j.stated.Values["back"]; {
				case len(stated) > 0:
					return stated[len(stated)-1]
				case j.back != back{}:
					return patternBack
				}
				return noBack
			}},
	}
}
