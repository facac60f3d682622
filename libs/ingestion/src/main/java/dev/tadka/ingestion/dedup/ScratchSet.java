package dev.tadka.ingestion.dedup;

/** A set of one recipe's word hashes that is emptied in constant time. It is cheaper than sorting them. */
final class ScratchSet {
    private static final int MAX_SLOTS = 2 * Deduplicator.MAX_WORDS;

    private final long[] hashes = new long[MAX_SLOTS];
    private final int[] filledIn = new int[MAX_SLOTS];
    private int generation;
    private int mask;

    /** Empties the set. A sparse table spares mispredicted branches, and a small one stays in the first cache. */
    void reset(int capacity) {
        generation++;
        mask = Math.min(MAX_SLOTS, Integer.highestOneBit(capacity) * 32) - 1;
    }

    boolean add(long hash) {
        int slot = slotOf(hash);
        boolean absent = filledIn[slot] != generation;
        filledIn[slot] = generation;
        hashes[slot] = hash;
        return absent;
    }

    boolean contains(long hash) {
        return filledIn[slotOf(hash)] == generation;
    }

    private int slotOf(long hash) {
        int slot = (int) hash & mask;
        while (filledIn[slot] == generation && hashes[slot] != hash) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }
}
