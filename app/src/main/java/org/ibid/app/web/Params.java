package org.ibid.app.web;

import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.ibid.api.InvalidOptionException;

/** The fields of a query string and a form. A blank field counts as absent, as an unfilled form sends it. */
public final class Params {
    static final Params NONE = new Params(Map.of());

    private final Map<String, List<String>> fields;

    private Params(Map<String, List<String>> fields) {
        this.fields = fields;
    }

    static Params of(Context context) {
        Map<String, List<String>> fields = new LinkedHashMap<>(context.queryParamMap());
        if (context.method().equals(HandlerType.POST)) {
            fields.putAll(context.formParamMap());
        }
        return new Params(fields);
    }

    public List<String> all(String name) {
        return fields.getOrDefault(name, List.of()).stream()
                .filter(value -> !value.isBlank())
                .distinct()
                .toList();
    }

    /** Empty where the field is absent. */
    public String text(String name) {
        return all(name).stream().findFirst().orElse("");
    }

    String required(String name) {
        InvalidOptionException.require(!text(name).isEmpty(), "'" + name + "' is missing.");
        return text(name);
    }

    /** The items of a field, separated by semicolons or line ends. */
    List<String> items(String name) {
        return all(name).stream()
                .flatMap(value -> Arrays.stream(value.split("[;\\n]")))
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .toList();
    }

    Optional<Integer> integer(String name) {
        return parsed(name, Integer::valueOf, "a whole number");
    }

    Optional<Double> decimal(String name) {
        return parsed(name, Double::valueOf, "a number");
    }

    <E extends Enum<E>> Optional<E> choice(String name, Class<E> type) {
        String choices = Arrays.toString(type.getEnumConstants()).toLowerCase(Locale.ROOT);
        return parsed(name, value -> Enum.valueOf(type, value.toUpperCase(Locale.ROOT)), "one of " + choices);
    }

    int top(int otherwise) {
        return integer("top").orElse(otherwise);
    }

    Params with(String name, List<String> values) {
        Map<String, List<String>> changed = new LinkedHashMap<>(fields);
        changed.put(name, values);
        return new Params(changed);
    }

    public Params with(String name, Object value) {
        return with(name, List.of(value.toString()));
    }

    Params without(String name) {
        return with(name, List.of());
    }

    /** The address of a path with these fields. */
    public String at(String path) {
        String query = fields.keySet().stream()
                .flatMap(name -> all(name).stream().map(value -> encode(name) + "=" + encode(value)))
                .collect(Collectors.joining("&"));
        return query.isEmpty() ? path : path + "?" + query;
    }

    private static String encode(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8);
    }

    private <T> Optional<T> parsed(String name, Function<String, T> parser, String expected) {
        try {
            return all(name).stream().findFirst().map(String::strip).map(parser);
        } catch (IllegalArgumentException _) {
            throw new InvalidOptionException("'" + name + "' must be " + expected + ", not '" + text(name) + "'.");
        }
    }
}
