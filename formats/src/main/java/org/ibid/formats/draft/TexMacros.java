package org.ibid.formats.draft;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ibid.formats.FormatException;
import org.ibid.formats.draft.TexToken.Kind;

/** The author's own commands. One that programs TeX, with a conditional for example, is left to stand for nothing. */
final class TexMacros {
    private final Map<String, Macro> macros = new HashMap<>();
    private final TexInput input;

    /** With a default, the first of the parameters is optional. */
    private record Macro(int parameters, Optional<List<TexToken>> firstDefault, List<TexToken> body) {}

    TexMacros(TexInput input) {
        this.input = input;
    }

    /** Reads what follows a command that defines another, and tells whether this was such a command. */
    boolean define(String command) {
        switch (command) {
            case "newcommand", "renewcommand", "providecommand", "DeclareRobustCommand" -> newCommand();
            case "def", "gdef", "edef", "xdef" -> def();
            case "let" -> let();
            default -> {
                return false;
            }
        }
        return true;
    }

    /** Replaces a use of a macro by its body, and tells whether the command was a macro. */
    boolean expand(String command) throws FormatException {
        Macro macro = macros.get(command);
        if (macro == null || input.isTooDeep()) {
            return false;
        }
        List<List<TexToken>> arguments = new ArrayList<>();
        macro.firstDefault.ifPresent(absent -> arguments.add(input.peek().is('[') ? input.option() : absent));
        while (arguments.size() < macro.parameters) {
            arguments.add(input.argument());
        }
        input.push(substitute(macro.body, arguments));
        return true;
    }

    private List<TexToken> substitute(List<TexToken> body, List<List<TexToken>> arguments) throws FormatException {
        List<TexToken> expansion = new ArrayList<>();
        input.spend(body.size());
        for (int i = 0; i < body.size(); i++) {
            int parameter = body.get(i).is('#') && i + 1 < body.size()
                    ? digit(body.get(i + 1).text())
                    : 0;
            if (parameter >= 1 && parameter <= arguments.size()) {
                input.spend(arguments.get(parameter - 1).size());
                expansion.addAll(arguments.get(parameter - 1));
                i++;
            } else {
                expansion.add(body.get(i));
            }
        }
        return expansion;
    }

    private void newCommand() {
        input.skip(TexToken.character('*'));
        List<TexToken> name = input.argument();
        TexToken bracket = TexToken.character('[');
        int parameters = input.comes(bracket) ? digit(TexToken.literal(input.option())) : 0;
        Optional<List<TexToken>> firstDefault = input.comes(bracket) ? Optional.of(input.option()) : Optional.empty();
        store(name, new Macro(parameters, firstDefault, input.argument()));
    }

    private void def() {
        List<TexToken> name = input.argument();
        long parameters = input.until(TexToken.OPEN::equals).stream()
                .filter(token -> token.is('#'))
                .count();
        store(name, new Macro((int) Math.min(parameters, 9), Optional.empty(), input.until(TexToken.CLOSE::equals)));
    }

    private void let() {
        List<TexToken> name = input.argument();
        input.skip(TexToken.character('='));
        store(name, new Macro(0, Optional.empty(), input.argument()));
    }

    private void store(List<TexToken> name, Macro macro) {
        name.stream().filter(token -> token.kind() == Kind.COMMAND).findFirst().ifPresent(command -> {
            boolean isText = macro.body.stream().noneMatch(token -> token.equals(command) || programs(token));
            macros.put(command.text(), isText ? macro : new Macro(macro.parameters, macro.firstDefault, List.of()));
        });
    }

    private static boolean programs(TexToken token) {
        String name = token.text();
        return token.kind() == Kind.COMMAND && (name.equals("fi") || name.equals("csname") || name.startsWith("@if"));
    }

    /** The value of a single digit, or else 0. */
    private static int digit(String text) {
        return text.length() == 1 ? Math.max(0, Character.digit(text.charAt(0), 10)) : 0;
    }
}
