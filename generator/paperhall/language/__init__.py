"""Words, stems, stop words, acronyms and phrases, as both analysis and search see them."""
