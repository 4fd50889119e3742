package org.ibid.engine.search;

import static org.apache.lucene.search.DocIdSetIterator.NO_MORE_DOCS;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.BitSet;
import java.util.function.Predicate;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.StringField;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.StringHelper;

/** A field of keys that are looked up as they are, with no analysis and no score. An empty key matches nothing. */
record KeyField(String name) {
    /** Lucene refuses very long terms, so keys are compared by this many chars. */
    private static final int LONGEST_KEY = 400;

    void add(Document document, String key) {
        if (!key.isEmpty()) {
            document.add(new StringField(name, term(key), Field.Store.NO));
        }
    }

    /** The documents that have the key. */
    BitSet holding(IndexReader index, String key) {
        BytesRef wanted = term(key);
        return documents(index, wanted, wanted::equals);
    }

    /** The documents that have a key with this start. */
    BitSet starting(IndexReader index, String prefix) {
        BytesRef wanted = term(prefix);
        return documents(index, wanted, key -> wanted.length > 0 && StringHelper.startsWith(key, wanted));
    }

    private BitSet documents(IndexReader index, BytesRef from, Predicate<BytesRef> whileTrue) {
        var documents = new BitSet();
        try {
            for (LeafReaderContext segment : index.leaves()) {
                TermsEnum keys = Terms.getTerms(segment.reader(), name).iterator();
                BytesRef key = keys.seekCeil(from) == TermsEnum.SeekStatus.END ? null : keys.term();
                for (PostingsEnum postings = null; key != null && whileTrue.test(key); key = keys.next()) {
                    postings = keys.postings(postings, PostingsEnum.NONE);
                    while (postings.nextDoc() != NO_MORE_DOCS) {
                        documents.set(segment.docBase + postings.docID());
                    }
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return documents;
    }

    private static BytesRef term(String key) {
        return new BytesRef(key.substring(0, Math.min(key.length(), LONGEST_KEY)));
    }
}
