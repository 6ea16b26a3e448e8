# expect: AC
# Replays both walks, keeping the rooms in a hash.
use strict;
use warnings;
use List::Util qw(min max);

# Clockwise from north.
my @bit      = (1,  8, 2, 4);
my @row_step = (-1, 0, 1, 0);
my @col_step = (0,  1, 0, -1);

my $cases = <STDIN>;
for my $case (1 .. $cases) {
    my ($row, $col, $heading) = (-1, 0, 2);
    my %rooms;
    for my $walk (split ' ', <STDIN>) {
        my $inside = 0;
        for my $letter (split //, $walk) {
            if ($letter eq 'W') {
                $rooms{$row}{$col} |= $bit[$heading] if $inside++;
                $row += $row_step[$heading];
                $col += $col_step[$heading];
            }
            else {
                $heading = ($heading + ($letter eq 'R' ? 1 : 3)) % 4;
            }
        }
        $heading = ($heading + 2) % 4;
    }
    my @cols = min(keys %{ $rooms{0} }) .. max(keys %{ $rooms{0} });
    print "Case #$case:\n";
    for my $line (0 .. max(keys %rooms)) {
        print map({ sprintf '%x', $rooms{$line}{$_} } @cols), "\n";
    }
}
