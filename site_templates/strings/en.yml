# Where a string has two forms around a |, the first is for one and the second for many.
both:
  copy_link: Copy link
  derived: derived title
  papers: "{n} paper|{n} papers"
  rejected: Rejected
  withdrawn: Withdrawn
  retracted: Retracted
  labelled: "{label}: {value}"
  no_abstract: This paper came without an abstract.

pages:
  added: "{n} paper added|{n} papers added"
  added_first: added papers are listed first
  added_heading: Added
  all_papers: All papers
  all_venues: All venues
  areas_heading: Areas and topics
  assigned_automatically: assigned automatically
  automatic_from: assigned automatically, from these words
  automatic_topic: Papers are assigned to this topic automatically.
  automatic_topics: Assigned automatically. A paper can have several topics.
  awarded: Awards
  browse_all: "Search and filter this paper|Search and filter all {n} papers"
  by_title: "{n} paper.|{n} papers, by title."
  central_first: most central first
  comma: ", "
  compared_with: "{later} compared with {earlier}"
  count_of: "{n} of {total}"
  curators_note: Curator’s note
  derived_count: "{n} paper came without a title. Its title is derived from its abstract, and is marked as such.|{n} papers came without titles. Their titles are derived from their abstracts, and are marked as such."
  derived_explained: Title derived from the abstract, not the authors’ own.
  derived_title_of: "{title} [derived title]"
  distinctive: Most distinctive topics
  distinctive_why: share here, against the rest of this catalogue
  doubtful: Could be chance
  doubtful_why: too few papers to tell
  et_al: "{names} et al."
  falling: Falling
  featured: Papers to start with
  featured_central: central in the largest areas
  featured_honoured: "from the awards and talks of {edition}"
  feed: Atom feed
  follow: Follow by Atom feed
  credit_arxiv: Thank you to arXiv for use of its open access interoperability.
  credit_anthology: Includes papers from the ACL Anthology (CC BY 4.0; before 2016, CC BY-NC-SA 3.0).
  facet_affiliation: Affiliation
  facet_award: Award
  find_affiliation: Find an affiliation
  find_value: "Find: {label}"
  sort_highest: "{label}, highest first"
  sort_lowest: "{label}, lowest first"
  facet_area: Area
  facet_code: Has code
  facet_decision: Decision
  facet_dump: Source file
  facet_new: New since my last visit
  facet_topic: Topic
  facet_venue: Venue
  facet_year: Year
  filters: Filters
  find_topic: Find a topic
  find_it: Look for this paper on
  for_you: For you
  for_you_explained: unread papers close to your stars
  found_topic: This topic was found automatically, and named after its papers’ own words.
  from_curator: set by the curator
  from_keywords: "authors’ keywords: {words}"
  here_elsewhere: "{here} vs {rest}"
  highlight: Highlight a search
  home: Home
  keywords: Authors’ keywords
  largest_topics: Largest topics
  link_code: Code
  link_data: Data
  link_paper: Paper
  link_pdf: PDF
  link_poster: Poster
  link_project: Project
  link_slides: Slides
  link_video: Video
  list_empty: Nothing here yet. Star a paper in any list to keep it.
  list_explained: Kept in this browser alone. Nobody else sees it.
  map_explained: Each dot is a paper, placed automatically near similar ones and coloured by area. Drag to move, scroll or pinch to zoom, and point at or tap a dot. With a keyboard, use the arrows, + and −, and Enter for the paper at the centre.
  more_topics: "{n} more topic|{n} more topics"
  most_central: Most central papers
  most_named: Benchmarks, models and methods
  most_named_why: by the number of abstracts that name them
  moved: This page has moved
  my_stars: My stars
  names_from: Names here that seem to come from
  nav_list: My list
  nav_map: Map
  nav_new: New
  nav_search: Browse
  nav_topics: Topics
  nav_trends: Trends
  nav_venues: Venues
  needs_script: This page needs JavaScript. These do not.
  no_trends: No topic rose or fell by more than chance would explain.
  no_venue: Papers without a venue
  not_accepted: Rejected or withdrawn
  of_them_not_accepted: ", {n} of them rejected or withdrawn"
  other_papers: Other papers
  rising: Rising
  see_trends: Rising and falling topics
  share_by_venue: Share of each venue’s papers
  still_loading: This page is still loading. If nothing comes, check your connection.
  load_again: Load it again
  neighbouring: Neighbouring topics
  new_explained: What each source file added, or upgraded with a richer record.
  new_since: Show the papers added since your last visit
  next: Next
  no_related: none in this catalogue is close enough
  no_topics: No topics have been found in these papers yet.
  not_found: Page not found
  not_found_explained: The address may be mistyped, or the paper may have left this catalogue.
  open_file: Merge a file
  page_of: "{title}, page {n}"
  pages: Pages
  recommend_again: Update suggestions
  related: Related papers
  related_why: with the phrases they share
  same_topic: "same topic: {name}"
  save_file: Save a file
  search: Search
  search_hint: Words, a title or a whole abstract
  search_n: "Search {n} paper|Search {n} papers"
  search_papers: Search papers
  search_within: Search and filter them
  see_all: See all
  see_map: Map of papers
  share_by_year: Share of each year’s papers
  show_more: Show more
  skip: Skip to content
  sort: Sort
  sort_added: Recently added
  sort_best: Best match
  sort_title: Title
  sort_year: Newest year
  tip_exclude: without this word
  tip_field: in that field only
  tip_filter: as the filter of that name
  tip_or: either word
  tip_paste: Paste an abstract to find similar papers.
  tip_phrase: this exact phrase
  tips: Search tips
  topics: "{n} topic|{n} topics"
  transfer: Move to another device
  transfer_explained: The link and the file hold your stars, marks and private notes. Opening one on another device adds to what is there.
  trends_lead: Each topic’s share of a venue’s papers, year by year. A venue is only ever compared with itself.
  trends_method: Shares count the papers in this catalogue that have an abstract and were not rejected or withdrawn, which may not be all that a venue published. Topics are assigned automatically. A topic is said to rise or fall only when chance is an unlikely cause, allowing for the many topics compared. Each chart starts at zero and has its own scale.
  upgraded: "{n} paper upgraded|{n} papers upgraded"
  upgraded_heading: Upgraded
  venues: "{n} venue|{n} venues"
  whats_new: What’s new
  zoom_in: Zoom in
  zoom_out: Zoom out
  zoom_reset: Show the whole map

browser:
  absent: "{n} paper that you marked is no longer in this catalogue. Its marks are kept in case it returns.|{n} papers that you marked are no longer in this catalogue. Their marks are kept in case they return."
  abstract: Abstract
  all_seen_hidden: "{n} seen paper is hidden.|{n} seen papers are hidden."
  because: Close to “{title}”
  because_many: "Close to “{title}” and {n} more star|Close to “{title}” and {n} more stars"
  both_languages: Both
  choose_language: Language of titles and abstracts
  clear_filters: Clear filters
  close: Close
  copied: Copied.
  copy_bibtex: Copy BibTeX
  copy_failed: The browser refused to copy. Select the text and copy it yourself.
  corrected: Showing results for “{query}”.
  dismiss: Dismiss
  exclude: "Exclude {name}"
  export: Export
  exporting: "Preparing {n} paper…|Preparing {n} papers…"
  hide_seen: Hide seen
  hide_seen_explained: Hide papers that you have read or dismissed
  incoming: "This link holds marks for {n} paper.|This link holds marks for {n} papers."
  key_dismiss: Dismiss
  key_help: Show this help
  key_move: Next and previous paper
  key_note: Write a private note
  key_open: Open or close the abstract
  key_page: Go to the paper’s page
  key_read: Mark as read
  key_search: Search
  key_star: Star
  keys: Keyboard shortcuts
  keys_enabled: Use single-key shortcuts
  list_damaged: This is not a Paperhall reading list, or it was cut short. Nothing has changed.
  list_newer: This reading list comes from a newer version of this site. Reload the page. Nothing has changed.
  load_failed: This could not be loaded. Check your connection.
  load_stalled: The server is slow to answer.
  mark_read: Read
  match_all: Must have all ticked topics
  matching_meaning: "{papers}, found by meaning"
  matching_similar: "{papers} like this text"
  matching_some: "{papers}, counting partial matches"
  merge: Merge into my list
  merged: "Merged the marks for {n} paper.|Merged the marks for {n} papers."
  more_values: "Show {n} more"
  no_results: No paper matches. Try fewer words, or fewer filters.
  not: "not {name}"
  note: Note
  now_hidden: Hidden as seen.
  no_stars_on_map: You have no stars yet. Pick a dot, then its star.
  note_private: Private note, kept in this browser
  reload: Reload
  remove_filter: "Remove the filter {name}"
  retry: Try again
  search_exact: Search for “{query}” instead
  searching: Searching…
  show_results: "Show {papers}"
  site_updated: The catalogue has been updated since this page was opened.
  star: Star
  storage_damaged: Your saved list could not be read. A copy of it has been set aside in this browser.
  storage_failed: The browser’s storage is blocked or full, so your marks will be lost when you leave this page. Allow site data or free some space.
  tab_dismissed: Dismissed
  tab_note: Notes
  tab_read: Read
  tab_star: Starred
  taken_for: "Taken to be about:"
  theme: Switch between light and dark
  translated: "Also searched in English for “{query}”."
  undo: Undo
  untranslated: "Not in the glossary: {words}."
