package org.ibid.app;

import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.json.JsonMapper;

/** The one JSON spelling of results, for the command line and the HTTP API. */
public final class Json {
    private static final JsonMapper MAPPER =
            JsonMapper.builder().enable(EnumFeature.WRITE_ENUMS_TO_LOWERCASE).build();

    private Json() {}

    /** The result as one line. */
    public static String write(Object result) {
        return MAPPER.writeValueAsString(result);
    }
}
