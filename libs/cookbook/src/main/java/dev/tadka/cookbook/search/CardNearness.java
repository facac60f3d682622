package dev.tadka.cookbook.search;

/** How near one card is, before its recipe has been read. */
record CardNearness(Nearness nearness, double score) {
    CardNearness plus(double more) {
        return new CardNearness(nearness, score + more);
    }
}
