package org.ibid.engine.text;

import com.ibm.icu.text.Normalizer2;
import java.io.IOException;
import org.apache.lucene.analysis.TokenFilter;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;

/**
 * Unicode's NFKC case folding, which also opens ligatures and drops soft hyphens. It differs from Lucene's filter in
 * loading ICU only for a word outside ASCII, which most queries never hold.
 */
final class CaseFoldingFilter extends TokenFilter {
    private static final char LAST_ASCII = 0x7f;

    private final CharTermAttribute term = addAttribute(CharTermAttribute.class);

    CaseFoldingFilter(TokenStream input) {
        super(input);
    }

    @Override
    public boolean incrementToken() throws IOException {
        if (!input.incrementToken()) {
            return false;
        }
        if (!foldAscii(term.buffer(), term.length())) {
            String folded = Normalizer2.getNFKCCasefoldInstance().normalize(term);
            term.setEmpty().append(folded.replace('’', '\''));
        }
        return true;
    }

    /** Lowers the ASCII letters, and says whether every char was ASCII. */
    private static boolean foldAscii(char[] chars, int length) {
        int seen = 0;
        for (int i = 0; i < length; i++) {
            char c = chars[i];
            seen |= c;
            if (c >= 'A' && c <= 'Z') {
                chars[i] = (char) (c - 'A' + 'a');
            }
        }
        return seen <= LAST_ASCII;
    }
}
