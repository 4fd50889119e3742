package org.ibid.engine.literature;

/**
 * What the sources together say about a work, apart from the numbers in the corpus. Unknown text is empty.
 *
 * @param title the title or, for a work cited without one, the reference as printed
 */
public record Work(String id, String title, String venue, String volume, String page, String doi) {}
