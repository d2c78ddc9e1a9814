package commands

// WaitlistInWriter is how many commands about its waitlist a show's queue takes at a time.
const WaitlistInWriter = waitlistInWriter
