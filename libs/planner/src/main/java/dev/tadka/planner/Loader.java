package dev.tadka.planner;

/** vLLM's ways to load weights. */
enum Loader {
    AUTO("auto", "auto"),
    FASTSAFETENSORS("fastsafetensors", "fastsafetensors"),
    RUNAI_STREAMER("runaiStreamer", "runai_streamer");

    private final String key;
    private final String loadFormat;

    Loader(String key, String loadFormat) {
        this.key = key;
        this.loadFormat = loadFormat;
    }

    /** Works out each loader's time from one source, as {@code autoLoad + suffix} and so on. */
    static void timeAll(QuantityTable sheet, String source, String suffix, String words) {
        for (Loader loader : values()) {
            sheet.let(
                    loader.key + "Load" + suffix,
                    "Load with " + loader.loadFormat + words,
                    QuantityUnit.SECONDS,
                    "weights / min(" + loader.key + "Rate, " + source + ")");
        }
    }
}
