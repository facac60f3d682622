package dev.tadka.cookbook.search;

/** How near one card is, before its recipe has been read. */
record Standing(Nearness nearness, double score) {
    Standing plus(double more) {
        return new Standing(nearness, score + more);
    }
}
