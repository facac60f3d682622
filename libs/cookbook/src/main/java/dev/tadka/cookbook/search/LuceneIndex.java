package dev.tadka.cookbook.search;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.FieldType;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexOptions;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.MultiReader;
import org.apache.lucene.index.NoMergePolicy;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.search.TopScoreDocCollectorManager;
import org.apache.lucene.search.Weight;
import org.apache.lucene.search.similarities.BM25Similarity;
import org.apache.lucene.search.similarities.Similarity;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.apache.lucene.util.Bits;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.IOFunction;
import org.apache.lucene.util.IOUtils;
import org.jspecify.annotations.Nullable;

/** An open Lucene index. It closes when nothing refers to it any more, so that a search under way never loses it. */
final class LuceneIndex {
    private static final Cleaner CLEANER = Cleaner.create();
    private static final int BUFFER_MEBIBYTES = 48;
    private static final Similarity SIMILARITY = new BM25Similarity(1.2f, 0.5f);
    private static final FieldType COUNTED = type(IndexOptions.DOCS_AND_FREQS);
    private static final FieldType PRESENT = type(IndexOptions.DOCS);

    private final IndexSearcher searcher;

    /** Those that it is put together from, which have to stay open. */
    private final List<LuceneIndex> layers;

    private LuceneIndex(IndexReader reader, List<LuceneIndex> layers) {
        this.layers = layers;
        searcher = new IndexSearcher(reader);
        searcher.setSimilarity(SIMILARITY);
        searcher.setQueryCache(null);
    }

    private LuceneIndex(DirectoryReader reader) {
        this(reader, List.of());
        CLEANER.register(this, () -> IOUtils.closeWhileHandlingException(reader, reader.directory()));
    }

    /** Reads every byte against its checksum first. */
    static LuceneIndex open(Directory directory) throws IOException {
        DirectoryReader reader = null;
        try {
            reader = DirectoryReader.open(directory);
            for (LeafReaderContext leaf : reader.leaves()) {
                leaf.reader().checkIntegrity();
            }
            return new LuceneIndex(reader);
        } catch (IOException | RuntimeException e) {
            IOUtils.closeWhileHandlingException(reader, directory);
            throw e;
        }
    }

    static LuceneIndex inMemory(Stream<Document> documents) {
        try {
            var directory = new ByteBuffersDirectory();
            write(directory, documents);
            return open(directory);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Segments are never merged, so a document's number is its place in the corpus, which settles ties. */
    static void write(Directory directory, Stream<Document> documents) throws IOException {
        IndexWriterConfig config = new IndexWriterConfig()
                .setSimilarity(SIMILARITY)
                .setRAMBufferSizeMB(BUFFER_MEBIBYTES)
                .setMergePolicy(NoMergePolicy.INSTANCE)
                .setUseCompoundFile(false)
                .setCommitOnClose(false);
        try (var writer = new IndexWriter(directory, config)) {
            for (Iterator<Document> each = documents.iterator(); each.hasNext(); ) {
                writer.addDocument(each.next());
            }
            writer.commit();
        }
    }

    /** A field that is ranked by how often it holds each word. */
    static Field counted(String field, List<String> words) {
        return new Field(field, new Tokens(words), COUNTED);
    }

    /** A field that only holds a word or does not. */
    static Field present(String field, Collection<String> words) {
        return new Field(field, new Tokens(words), PRESENT);
    }

    static Query has(String field, String word) {
        return new TermQuery(new org.apache.lucene.index.Term(field, IndexWords.clipped(word)));
    }

    <T> T read(IOFunction<IndexSearcher, T> work) {
        try {
            return work.apply(searcher);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            Reference.reachabilityFence(this);
        }
    }

    /** The documents of {@code top}, and then those of this index that the query does not match. Nothing is copied. */
    LuceneIndex under(LuceneIndex top, Query hidden) {
        BitSet gone = numbers(hidden);
        return read(own -> {
            var leaves = new ArrayList<IndexReader>(List.of(top.searcher.getIndexReader()));
            for (LeafReaderContext leaf : own.getIndexReader().leaves()) {
                BitSet ofLeaf =
                        gone.get(leaf.docBase, leaf.docBase + leaf.reader().maxDoc());
                leaves.add(ofLeaf.isEmpty() ? leaf.reader() : new HiddenDocuments(leaf.reader(), ofLeaf));
            }
            return new LuceneIndex(new MultiReader(leaves.toArray(IndexReader[]::new)), List.of(top, this));
        });
    }

    /** How many of the first documents lie over the index at the bottom, hidden ones included. */
    int laidOver() {
        return layers.isEmpty()
                ? 0
                : layers.getFirst().size() + layers.getLast().laidOver();
    }

    /** Of all the documents that match. */
    BitSet numbers(Query query) {
        return read(own -> {
            var numbers = new BitSet();
            Weight weight = own.createWeight(own.rewrite(query), ScoreMode.COMPLETE_NO_SCORES, 1);
            for (LeafReaderContext leaf : own.getIndexReader().leaves()) {
                Scorer scorer = weight.scorer(leaf);
                Bits live = leaf.reader().getLiveDocs();
                DocIdSetIterator each = scorer == null ? DocIdSetIterator.empty() : scorer.iterator();
                while (each.nextDoc() != DocIdSetIterator.NO_MORE_DOCS) {
                    numbers.set(leaf.docBase + each.docID(), live == null || live.get(each.docID()));
                }
            }
            return numbers;
        });
    }

    int size() {
        return searcher.getIndexReader().numDocs();
    }

    byte[] stored(int number, String field) {
        return read(
                each -> BytesRef.deepCopyOf(each.storedFields().document(number).getBinaryValue(field)).bytes);
    }

    /** Best first, without counting the rest. */
    List<ScoreDoc> best(Query query, @Nullable ScoreDoc after, int count) {
        return read(
                each -> List.of(each.search(query, new TopScoreDocCollectorManager(count, after, count)).scoreDocs));
    }

    private static FieldType type(IndexOptions options) {
        var type = new FieldType();
        type.setIndexOptions(options);
        type.setOmitNorms(options == IndexOptions.DOCS);
        type.freeze();
        return type;
    }

    /** Words that have been folded already, so that the index and the lexicon split text in one way. */
    private static final class Tokens extends TokenStream {
        private final CharTermAttribute term = addAttribute(CharTermAttribute.class);
        private final Iterator<String> words;

        Tokens(Collection<String> words) {
            this.words = words.iterator();
        }

        @Override
        public boolean incrementToken() {
            if (!words.hasNext()) {
                return false;
            }
            term.setEmpty().append(IndexWords.clipped(words.next()));
            return true;
        }
    }
}
