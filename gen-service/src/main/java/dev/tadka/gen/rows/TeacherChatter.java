package dev.tadka.gen.rows;

import dev.tadka.text.English;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes off what a small teacher puts around the text that it was asked for. */
final class TeacherChatter {
    private static final Pattern EMPTY_THOUGHT = Pattern.compile("^\\s*+<think>\\s*+</think>");
    private static final Pattern GREETING = Pattern.compile("(?i)^(?:sure|certainly|of course|okay)\\s*+[,!.:]\\s*+");
    private static final Pattern LEAD_IN = Pattern.compile(
            "(?i)^(?:here(?:['’]s| is)[^:\\n]{0,120}+|(?:short )?(?:request|question|answer|q|a))\\s*+:\\s*+");
    private static final Pattern QUOTED = Pattern.compile("[\"“]([^\"“”]++)[\"”]\\.?");

    private TeacherChatter() {}

    /** Qwen3 opens with an empty thought even when thinking is off. */
    static String withoutEmptyThought(String text) {
        return EMPTY_THOUGHT.matcher(text).replaceFirst("").strip();
    }

    static String unwrap(String text) {
        String bare = text.replace("**", "").strip();
        bare = GREETING.matcher(bare).replaceFirst("");
        bare = LEAD_IN.matcher(bare).replaceFirst("");
        Matcher quoted = QUOTED.matcher(bare);
        bare = quoted.matches() ? quoted.group(1).strip() : bare;
        return English.capitalised(bare);
    }
}
