package dev.tadka.scripted;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The scripted server's tokens: a word with the space before it, or a line break. */
final class ScriptedTokens {

    private static final Pattern WORD = Pattern.compile("\n|[^\\S\n]*\\S+|[^\\S\n]+");

    private ScriptedTokens() {}

    static List<String> of(String text) {
        return WORD.matcher(text).results().map(MatchResult::group).toList();
    }
}
