package dev.tadka.diet.reading;

/** Why a text names a food. */
public enum FoodRole {
    /** It goes into the dish. Any food of a recipe that no rule speaks of has this role. */
    USED,
    /** Its ordinary kind is offered too: "vegan butter or regular". The reader gives a mention of each kind. */
    OFFERED_BOTH_WAYS,
    /** Offered on the side or as a variation: "serve with lamb", "you can add bacon". */
    SUGGESTED,
    /** Something that the dish would suit: "great on steak". */
    PAIRED,
    /** Said to be absent, in one of the few forms that allow no other reading: "no ghee is needed". */
    PLAINLY_ABSENT,
    /** Left out or replaced, on a fair reading: "skip the ghee". */
    LEFT_OUT,
    /** A measure of something else: "as thick as cream". */
    COMPARED,
    /** Explained, warned of, or told of another recipe: "naan often contains yogurt". */
    DESCRIBED,

    /** A request asks for it outright: "with spinach". */
    WANTED,
    /** It is part of the name of the dish that is asked for, or of a bare list of foods. */
    NAMED,
    /** She neither asks for it nor refuses it: "a side for roast chicken". */
    ASIDE,
    /** An exception to her own rules: "but ghee is fine". */
    ALLOWED,
    REFUSED,
    /** It does someone harm. */
    HARMFUL,
    /** It stands beside words that cannot be placed. Any food of a request that no rule speaks of has this role. */
    UNPLACED,
    /** It stands near a sign of refusal that may or may not be about it. */
    DOUBTED,
    /** It stands near a word of harm that may or may not be about it. */
    FEARED
}
