package press

func wordOptions() []Option { return nil }
