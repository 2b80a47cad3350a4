package press

func listOptions() []Option { return nil }
