package org.ibid.api;

/** A job failed. The message is written for the user: it names the cause and, where there is one, the remedy. */
public class IbidException extends RuntimeException {
    public IbidException(String message) {
        super(message);
    }

    public IbidException(String message, Throwable cause) {
        super(message, cause);
    }
}
