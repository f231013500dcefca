package narrate

// Command fills a command as a rule's would be.
func (s *Story) Command(text string) string { return s.adviser().command(text) }
