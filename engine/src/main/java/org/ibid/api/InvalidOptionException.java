package org.ibid.api;

/** An option is outside its range or does not go with another. The message gives what is valid. */
public final class InvalidOptionException extends IbidException {
    public InvalidOptionException(String message) {
        super(message);
    }

    public static void require(boolean valid, String message) {
        if (!valid) {
            throw new InvalidOptionException(message);
        }
    }
}
