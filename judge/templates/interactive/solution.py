import sys


def say(line):
    sys.stdout.write(line + "\n")
    sys.stdout.flush()


def ask(question):
    say("? %d" % question)
    return int(sys.stdin.readline())


say("! %d" % ask(int(sys.stdin.readline())))
