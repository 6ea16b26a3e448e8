use strict;
use warnings;

$| = 1;    # Flushes after each print.

sub ask {
    print "? $_[0]\n";
    return 0 + <STDIN>;
}

my $answer = ask(0 + <STDIN>);
print "! $answer\n";
