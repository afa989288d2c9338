document.documentElement.dataset.wetland = "reeds";
