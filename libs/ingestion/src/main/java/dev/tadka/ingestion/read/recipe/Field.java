package dev.tadka.ingestion.read.recipe;

import dev.tadka.text.English;
import java.text.Normalizer;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A part of a recipe, with the names that columns and keys give it, the most telling name first. */
public enum Field {
    TITLE("title recipetitle translatedrecipename recipename name dishname dish recipe headline strmeal meal"
            + " nameofdish titel titre titulo titolo rezept recette receta nom nombre nome naam label"),
    INGREDIENTS("recipeingredient recipeingredients ingredientlines translatedingredients ingredients"
            + " ingredientlist ingredientslist ingredientsraw ingredientsrawstr extendedingredients ingredientgroups"
            + " ingredientsections recipeingredientparts cleanedingredients whatyouneed youwillneed zutaten"
            + " ingredientes ingredienti ingredienten ingredient ingredientname stringredient ingreds ingred ingr"),
    /** Names of other recipes that this one is put together from. */
    COMPONENTS("components"),
    AMOUNT(
            "quantity amount qty strmeasure measure menge recipeingredientquantities ingredientquantities quantities amounts"),
    UNIT("unit units einheit"),
    STEPS("recipeinstructions translatedinstructions instructions directions steps method procedure"
            + " recipedirections recipesteps cookinginstructions cookingdirections instructionslist preparationsteps"
            + " strinstructions analyzedinstructions howtomake howto zubereitung anleitung etapes instrucciones"
            + " preparacion preparazione bereiding preparation instruction direction step"),
    SERVINGS("recipeyield servings serves yield yields recipeservings portions portionen personen makes"),
    TAGS("tags tag keywords categories category recipecategory recipecuisine cuisine course diet suitablefordiet"
            + " strcategory strarea strtags"),
    DESCRIPTION("description recipedescription summary intro introduction headnote subtitle blurb about desc"
            + " beschreibung descripcion descrizione omschrijving"),
    NOTES("notes note recipenotes cooksnotes chefsnotes tips tip hints remarks remark comments comment notizen hinweise"
            + " anmerkungen tipps notas consejos remarques astuces opmerkingen"),
    /** Notes that need their name in front of them. */
    NAMED_NOTES("warning warnings caution important allergens allergies variations variation substitutions storage"
            + " equipment tools tool garnish topping toppings servewith servingsuggestions difficulty"),
    TIME("duration readyin readyinminutes zubereitungszeit kochzeit arbeitszeit"),
    /** What a recipe of our own corpus has under this key. */
    DETAILS("details"),
    URL("url sourceurl orgurl originalurl recipeurl canonicalurl link strsource mainentityofpage isbasedon"),
    LICENSE("license licence rights"),
    AUTHOR("credittext attribution author authors authorname creator originalcreator credit by publisher platform"),
    /** An address, a name, or an object that holds the credits. */
    SOURCE("source origin");

    private static final Pattern REMARK = Pattern.compile("\\([^()]*\\)|\\[[^\\[\\]]*]|^.*[:/](?=\\p{L})");
    private static final Pattern NOT_A_LETTER = Pattern.compile("[^a-z0-9]");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,3}$");
    private static final Pattern WORD_BREAK = Pattern.compile("[^\\p{L}]+|(?<=\\p{Ll})(?=\\p{Lu})");
    private static final Pattern FILLER = Pattern.compile("(?i)of|the|and|with|list|text|lines|raw|all|full|main|used"
            + "|needed|required|recipe|dish|food|cooking|clean|cleaned|parsed|quantities|amounts|en|english|html|str");
    private static final Pattern NAMES_TIME = Pattern.compile("(?:(?:prep(?:aration)?|cook(?:ing)?|total|(?:in)?active"
            + "|rest(?:ing)?|soak(?:ing)?|bak(?:e|ing)|wait(?:ing)?|work(?:ing)?|chill(?:ing)?|ris(?:e|ing)"
            + "|marinat(?:e|ing)|perform|additional)(?:time)?|times?|(?=min))(?:in)?(?:mins?|minutes|hours|required)?");
    private static final Pattern NAMES_NOTES =
            Pattern.compile(".*(?:ingredients|garnish|topping|notes?$|tips$|warning|allerg).*");
    private static final Map<String, Name> NAMES = names();

    private final String aliases;

    Field(String aliases) {
        this.aliases = aliases;
    }

    /**
     * What a column or key stands for.
     *
     * @param rank lower is more telling
     * @param number 3 for "Ingredient 3", and 0 when it is not one of a series
     */
    public record Name(Field field, int rank, int number) {}

    /** Case, spaces, accents, a remark in brackets and a namespace such as {@code schema:} make no difference. */
    public static Optional<Name> named(String key) {
        if (key.length() > 100) {
            return Optional.empty();
        }
        String bare = Normalizer.normalize(REMARK.matcher(key).replaceAll(""), Normalizer.Form.NFKD);
        String letters = NOT_A_LETTER.matcher(bare.toLowerCase(Locale.ROOT)).replaceAll("");
        Matcher number = NUMBER.matcher(letters);
        if (!number.find()) {
            return Optional.ofNullable(NAMES.get(letters))
                    .or(() -> withoutFiller(bare))
                    .or(() -> byPattern(letters));
        }
        return Optional.ofNullable(NAMES.get(letters.substring(0, number.start())))
                .map(name -> new Name(name.field(), name.rank(), Math.max(1, Integer.parseInt(number.group()))));
    }

    /** "ingredients_text" and "Name of the dish" count too, behind every name that is known as it stands. */
    private static Optional<Name> withoutFiller(String key) {
        String telling = WORD_BREAK
                .splitAsStream(key)
                .filter(word -> !FILLER.matcher(word).matches())
                .collect(Collectors.joining());
        return Optional.ofNullable(NAMES.get(telling.toLowerCase(Locale.ROOT)))
                .filter(name -> EnumSet.of(TITLE, INGREDIENTS, STEPS).contains(name.field()))
                .map(name -> new Name(name.field(), name.rank() + NAMES.size(), 0));
    }

    private static Optional<Name> byPattern(String letters) {
        if (NAMES_TIME.matcher(letters).matches()) {
            return Optional.of(new Name(TIME, 2 * NAMES.size(), 0));
        }
        return NAMES_NOTES.matcher(letters).matches()
                ? Optional.of(new Name(NAMED_NOTES, 2 * NAMES.size(), 0))
                : Optional.empty();
    }

    /** A key as a cook would read it: "prep_time" and "prepTime" are "Prep time". */
    public static String inWords(String key) {
        String words = String.join(" ", WORD_BREAK.split(key, -1)).strip().toLowerCase(Locale.ROOT);
        return words.isEmpty() ? key : English.capitalised(words);
    }

    private static Map<String, Name> names() {
        Map<String, Name> names = new HashMap<>();
        for (Field field : values()) {
            for (String alias : field.aliases.split(" ")) {
                names.put(alias, new Name(field, names.size(), 0));
            }
        }
        return Map.copyOf(names);
    }
}
