package dev.tadka.cookbook.search;

import java.util.BitSet;
import java.util.Optional;
import org.apache.lucene.index.FilterLeafReader;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.util.Bits;
import org.apache.lucene.util.FixedBitSet;
import org.jspecify.annotations.Nullable;

/** A segment with some of its documents left out of every search. Its files, which others share, stay as they are. */
final class HiddenDocuments extends FilterLeafReader {
    private final FixedBitSet live;
    private final int count;

    HiddenDocuments(LeafReader segment, BitSet hidden) {
        super(segment);
        live = new FixedBitSet(segment.maxDoc());
        live.set(0, segment.maxDoc());
        Optional.ofNullable(segment.getLiveDocs()).ifPresent(earlier -> earlier.applyMask(live, 0));
        hidden.stream().forEach(live::clear);
        count = live.cardinality();
    }

    @Override
    public Bits getLiveDocs() {
        return live;
    }

    @Override
    public int numDocs() {
        return count;
    }

    @Override
    public CacheHelper getCoreCacheHelper() {
        return in.getCoreCacheHelper();
    }

    @Override
    public @Nullable CacheHelper getReaderCacheHelper() {
        return null;
    }
}
