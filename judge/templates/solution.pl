use strict;
use warnings;

sub solve {
    my ($x, $y) = split ' ', <STDIN>;
    print $x + $y, "\n";
}

my $cases = <STDIN>;
for my $number (1 .. $cases) {
    print "Case #$number: ";
    solve();
}
