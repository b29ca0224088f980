# The files in this folder size the demo. They apply only when the config names no input.
name: demo
repeats: 2
statistics: {resamples: 500}
