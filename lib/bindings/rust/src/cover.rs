//! Exact cover: `cover.h`.

use crate::{ffi, kind, sys, Result, Search};

handle! {
    /// Items, and options that use them. Both are numbered from 0 as they are added.
    ///
    /// ```
    /// let cover: pzl::Cover = "a b | x\na x:red\nb x:red\nb x:blue".parse()?;
    /// assert_eq!(cover.count()?, 1);
    /// # Ok::<(), pzl::Error>(())
    /// ```
    Cover(pzl_cover), pzl_cover_free
}
cloneable!(Cover, pzl_cover_copy);

impl Cover {
    /// Makes a problem with no items.
    pub fn new() -> Result<Self> {
        output!(pzl_cover_new()).map(Self)
    }

    /// Reads Knuth's DLX format.
    pub fn from_text(text: impl AsRef<[u8]>) -> Result<Self> {
        let text = text.as_ref();
        output!(pzl_cover_from_text(text.as_ptr().cast(), text.len())).map(Self)
    }

    /// Adds a primary item, which a solution uses from `least` to `most` times.
    pub fn add_item(&mut self, name: &str, least: u32, most: u32) -> Result<()> {
        let (name, least, most) = (ffi::c_string(name)?, ffi::narrow(least)?, ffi::narrow(most)?);
        call!(pzl_cover_add_item(self.0, name.as_ptr(), least, most))
    }

    /// Adds an item that is used at most once, or else by options that agree on its colour.
    pub fn add_secondary_item(&mut self, name: &str) -> Result<()> {
        let name = ffi::c_string(name)?;
        call!(pzl_cover_add_secondary_item(self.0, name.as_ptr()))
    }

    /// Adds an option by names, such as `p q x:red`.
    pub fn add_option(&mut self, text: &str) -> Result<()> {
        call!(pzl_cover_read_option(self.0, text.as_ptr().cast(), text.len()))
    }

    /// Adds an option by the items' numbers. A colour is a positive number, or 0 for none.
    pub fn add_numbered_option(&mut self, items: &[i32], colours: Option<&[i32]>) -> Result<()> {
        let colours = ffi::exactly(colours, items.len(), "colours")?;
        call!(pzl_cover_add_option(self.0, items.as_ptr(), colours, items.len()))
    }

    /// The name of an item.
    pub fn item_name(&self, item: usize) -> Option<&str> {
        unsafe { ffi::name(sys::pzl_cover_item_name(self.0, item)) }
    }

    /// An option's items: none past the last option.
    pub fn option_items(&self, option: usize) -> &[i32] {
        lent!(i32, pzl_cover_option_items(self.0, option))
    }

    /// The colour that an option gives to the item at a place in its list.
    pub fn option_colour(&self, option: usize, index: usize) -> Option<&str> {
        unsafe { ffi::name(sys::pzl_cover_option_colour(self.0, option, index)) }
    }

    /// The options with no primary item, which are in no solution.
    pub fn ignored_options(&self) -> &[i32] {
        lent!(i32, pzl_cover_ignored_options(self.0))
    }

    /// Looks, without searching, for a primary item that is in too few options.
    pub fn diagnose(&self) -> Result<Option<String>> {
        crate::error::cause(call!(pzl_cover_diagnose(self.0)))
    }

    /// Makes a search for the exact covers.
    pub fn search(&self) -> Result<Search<kind::Selection>> {
        output!(pzl_cover_search(self.0)).map(Search::from_raw)
    }

    /// Counts all solutions, with the default options.
    pub fn count(&self) -> Result<u64> {
        self.search()?.count()
    }

    writers!(pzl_cover_write);
}

impl std::str::FromStr for Cover {
    type Err = crate::Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::from_text(text)
    }
}
