package dev.tadka.ingestion.read.cooklang;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parses the body of a Cooklang file into steps, as the language's canonical cases define them. */
final class CooklangSteps {

    private static final Pattern BLOCK_COMMENT = Pattern.compile("(?s)\\[-.{0,10000}?-]");
    private static final Pattern LINE_COMMENT = Pattern.compile("(?<!-)--(?!-).*");
    private static final Pattern COMPONENT = Pattern.compile("(?<sign>[@#~])(?<modifiers>[&?+-]{0,3})(?:"
            + "(?<words>(?:[^\\s\\p{Z}@#~{}][^@#~{}]{0,200})?)\\{(?<amount>[^{}]{0,200})}(?:\\((?<note>[^()]{0,300})\\))?"
            + "|(?<word>[^\\s\\p{Z}\\p{P}~]+))");

    private CooklangSteps() {}

    static String withoutBlockComments(String body) {
        return BLOCK_COMMENT.matcher(body).replaceAll("");
    }

    static boolean hasLineComment(String body) {
        return LINE_COMMENT.matcher(body).find();
    }

    static List<List<CooklangToken>> parse(String body) {
        List<List<CooklangToken>> steps = new ArrayList<>();
        List<String> lines = new ArrayList<>();
        for (String line : (withoutBlockComments(body) + "\n\n").split("\n", -1)) {
            String code = LINE_COMMENT.matcher(line).replaceFirst("");
            boolean sectionOrNote = line.startsWith("=") || line.startsWith(">");
            if (!sectionOrNote && !code.isBlank()) {
                lines.add(code.stripTrailing().endsWith("\\") ? code.substring(0, code.lastIndexOf('\\')) : code);
            } else if ((line.isBlank() || sectionOrNote) && !lines.isEmpty()) {
                steps.add(tokens(String.join(" ", lines)));
                lines.clear();
            }
        }
        return steps;
    }

    private static List<CooklangToken> tokens(String step) {
        List<CooklangToken> tokens = new ArrayList<>();
        Matcher component = COMPONENT.matcher(step);
        int end = 0;
        for (int from = 0; component.find(from); from = component.end()) {
            CooklangToken token = token(component);
            if (token.kind() == CooklangToken.Kind.TIMER || !token.name().isEmpty()) {
                if (component.start() > end) {
                    tokens.add(CooklangToken.text(step.substring(end, component.start())));
                }
                tokens.add(token);
                end = component.end();
            }
        }
        if (end < step.length()) {
            tokens.add(CooklangToken.text(step.substring(end)));
        }
        return tokens;
    }

    private static CooklangToken token(Matcher component) {
        CooklangToken.Kind kind = switch (component.group("sign")) {
            case "@" -> CooklangToken.Kind.INGREDIENT;
            case "#" -> CooklangToken.Kind.COOKWARE;
            default -> CooklangToken.Kind.TIMER;
        };
        if (component.group("word") != null) {
            return new CooklangToken(kind, component.group("word"), "", "", "");
        }
        String words = component.group("words").strip();
        // "./Sauces/Pesto" refers to another recipe, and "white wine|wine" gives a short name.
        String name =
                (words.startsWith(".") ? words.substring(words.lastIndexOf('/') + 1) : words).replaceFirst("\\|.*", "");
        String[] amount = component.group("amount").split("%", 2);
        String note = Objects.requireNonNullElse(component.group("note"), "").strip();
        return new CooklangToken(
                kind,
                name,
                amount[0]
                        .replaceAll("^\\s*=|\\*\\s*$", "")
                        .replaceAll("\\s*/\\s*", "/")
                        .strip(),
                amount.length > 1 ? amount[1].strip() : "",
                component.group("modifiers").contains("?") && note.isEmpty() ? "optional" : note);
    }
}
