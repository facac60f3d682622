package dev.tadka.cookbook.search;

/** A corpus's file is missing, cut short or changed. No index is made of it. */
public final class DamagedCorpus extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public DamagedCorpus(String corpusId, String file) {
        super("The corpus " + corpusId + " is damaged: " + file + " is missing or has changed."
                + " Restore it from a backup, or delete its folder and ingest the files again.");
    }
}
